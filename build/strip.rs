//! Takes the comments and indents out of a script or a style sheet, and changes nothing else that
//! matters. The `minifier` crate breaks both ours, and the thorough ones take minutes to compile.

/// Drops indents and whole-line comments. In these scripts, only strings of code span lines.
pub fn script(script: &str) -> String {
    let is_comment =
        |line: &str| ["//", "/**", "/* global", "* ", "*/"].iter().any(|start| line.starts_with(start));
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The style sheet travels inside every page, so it leaves its comments and indents behind.
pub fn css(css: &str) -> String {
    let code: String =
        css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    code.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace("; ", ";")
        .replace(": ", ":")
        .replace(", ", ",")
        .replace(" { ", "{")
        .replace(";} ", "}")
        .replace(" > ", ">")
}
