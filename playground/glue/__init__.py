"""What the playground's pages ask of cardrules. It runs in the browser, and decides no rule."""
