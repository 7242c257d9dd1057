rules: {not-drawn: off}
