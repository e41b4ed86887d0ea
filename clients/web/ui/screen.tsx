import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Route, redirect } from '../platform';

/** Gives a ref for an element that takes the focus when it appears. */
export function useFocus<Target extends HTMLElement>(isWanted = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (isWanted) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}

/** Scrolls to the top when a screen appears. The browser does not, since only the URL's fragment changes. */
export function useTopOfPage(): void {
  useLayoutEffect(() => void scrollTo(0, 0), []);
}

/** A screen's heading takes the focus, so that a screen reader says where the player now is. */
export function Screen({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTopOfPage();
  return (
    <main class="screen">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </main>
  );
}

export function Redirect({ to }: { to: Route }): null {
  useLayoutEffect(() => redirect(to), []);
  return null;
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
