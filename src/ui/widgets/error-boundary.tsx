import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../message-of.ts';
import { Empty } from './controls.tsx';

/** Keeps a fault in one view from blanking the page, so that the review can still be saved. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Empty icon={CircleAlert} title="This could not be shown">
        <p>{this.state.message}</p>
        <p>This is a fault in asbuilt. Your work is not affected.</p>
      </Empty>
    );
  }
}
