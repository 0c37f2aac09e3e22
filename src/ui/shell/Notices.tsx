import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { dismiss } from "../store/view";

export function Notices() {
  const notices = useApp((state) => state.notices);
  return (
    <div className="notices" role="status" aria-label="Notices">
      {notices.map((notice) => (
        <div key={notice.message} className="notice">
          <p>
            <Prose text={notice.message} />
          </p>
          {notice.action && (
            <button
              type="button"
              className="link"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}
