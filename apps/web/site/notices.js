// Messages at the top of the page, which stay until they are dismissed.

/** @param {string} text */
export function notify(text) {
  const notices = find(document, "#notices");
  if ([...notices.children].some((notice) => notice.firstChild?.textContent === text)) return;
  const notice = html("p", {}, [text, " ", button("Dismiss", () => notice.remove())]);
  notices.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}
