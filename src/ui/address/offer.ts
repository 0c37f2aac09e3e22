import { create } from "zustand";
import { openDialog } from "../store/view";
import { type PostAddress, postAt } from "./address";

/** The post that the dialog offers to fetch. */
export const useOffer = create<{ post?: PostAddress }>(() => ({}));

/** Offers to fetch the post, when the text is just its address. Nothing is fetched until the user says so. */
export function offerToFetch(text: string): boolean {
  const post = postAt(text);
  if (!post) return false;
  useOffer.setState({ post });
  openDialog("address");
  return true;
}
