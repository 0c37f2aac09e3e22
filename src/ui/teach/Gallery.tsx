import { Modal } from "../parts/Modal";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { load } from "../store/document";
import { openDialog } from "../store/view";
import { GALLERY } from "./examples";

export default function Gallery() {
  const rules = (
    <button type="button" className="link" onClick={() => openDialog("rules")}>
      See all the rules
    </button>
  );
  return (
    <Modal title="Examples" size="wide" tools={rules}>
      {Object.entries(GALLERY).map(([topic, examples]) => (
        <section key={topic}>
          <h3>{topic}</h3>
          <div className="gallery">
            {examples.map(({ title, note, code, needs, tab }) => (
              <button
                key={title}
                type="button"
                className="card"
                onClick={() => {
                  openDialog(null);
                  load(code);
                  if (tab) useApp.setState({ resultTab: tab });
                }}
              >
                <strong>{title}</strong>
                <span className="muted">
                  <Prose text={needs ? `${note} Loads ${needs.join(" and ")}.` : note} />
                </span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </Modal>
  );
}
