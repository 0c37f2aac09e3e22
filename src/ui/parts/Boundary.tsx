import { Component, type ReactNode, Suspense } from "react";

interface Props {
  /** Shown while a lazy part loads. */
  fallback?: ReactNode;
  /** Shown if it cannot load or draw; the fallback by default. */
  failed?: ReactNode;
  children: ReactNode;
}

/** Keeps a part that fails, say for want of a connection, from taking the page and the user's text with it. */
export class Boundary extends Component<Props, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError() {
    return { broken: true };
  }

  override render() {
    const { fallback, failed = fallback, children } = this.props;
    return this.state.broken ? failed : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}

export const FAILED_TO_LOAD = (
  <p className="empty">This could not be shown. Check your connection and reload the page.</p>
);
