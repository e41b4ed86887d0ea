// The table of modes imports the boards, and so Preact, which Jest cannot load because it ships only as ES modules.
// These tests render nothing, so they import this file first.
jest.mock('preact/hooks', () => ({}));
