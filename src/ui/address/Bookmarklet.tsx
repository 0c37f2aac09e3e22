import { notify } from "../store/view";
import { bookmarklet } from "./bookmark";

export function Bookmarklet() {
  function explain(event: React.MouseEvent): void {
    event.preventDefault();
    notify("Drag the link to your bookmarks bar, and press it there on a page with Python.");
  }
  return (
    <>
      <h3>From another page</h3>
      <p>
        Paste the address of a Stack Overflow question or answer to fetch it. Or drag{" "}
        {/* React refuses a javascript: address as a property. */}
        <a href="./" ref={(link) => link?.setAttribute("href", bookmarklet())} onClick={explain}>
          Run in Understudy
        </a>{" "}
        to your bookmarks bar: it opens the page that you are on, or the part that you have selected.
      </p>
    </>
  );
}
