import { Modal } from "../parts/Modal";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { warningAbout } from "../store/recorded";

export default function Warning() {
  const warning = useApp(warningAbout);
  const answer = useApp((state) => state.answer);
  function read() {
    answer?.(false);
    useApp.setState({ resultTab: "program", selected: null });
  }
  return (
    <Modal title="Read this program before you run it" onClose={() => answer?.(false)}>
      <p>
        <Prose text={warning ?? "The check has finished: our own rules give the same program."} />
      </p>
      <p className="muted">Here it runs in a sandbox. On your own computer it could do anything that you can.</p>
      <div className="row">
        <button type="button" className="button push" onClick={() => answer?.(true)}>
          Take it anyway
        </button>
        <button type="button" className="button primary" onClick={read}>
          Show me the program
        </button>
      </div>
    </Modal>
  );
}
