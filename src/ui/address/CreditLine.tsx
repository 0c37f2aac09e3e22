import { Fragment, useMemo } from "react";
import { useApp } from "../store";
import { urlOf } from "./address";
import { creditsIn, licenceUrl } from "./credits";
import "./address.css";

const Link = ({ to, children }: { to: string; children: string }) => (
  <a href={to} target="_blank" rel="noreferrer">
    {children}
  </a>
);

/** Whose posts the snippet holds, and under what licence. */
export function CreditLine() {
  const text = useApp((state) => state.ran.text);
  const credits = useMemo(() => creditsIn(text), [text]);
  const [first] = credits;
  if (!first) return null;
  const licences = [...new Set(credits.map(({ licence }) => licence))];
  const links = [
    ...credits.map(({ post, author }) => [urlOf(post), author] as const),
    ...licences.map((licence) => [licenceUrl(licence), licence] as const),
  ];
  return (
    <aside className="credits muted" aria-label="Source">
      From {first.post.site}, by{" "}
      {links.map(([url, label], index) => (
        <Fragment key={url + label}>
          {index === credits.length ? ", under " : index > 0 && ", "}
          <Link to={url}>{label}</Link>
        </Fragment>
      ))}
    </aside>
  );
}
