import { defineConfig } from 'vitest/config';

const project = (name, include, exclude = []) => ({
  test: { name, include, exclude, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['tests/**/*.test.ts'], ['tests/browser/**', 'tests/package/**']),
      project('browser', ['tests/browser/*.test.ts']),
      project('package', ['tests/package/*.test.ts']),
    ],
  },
});
