//! The core's tests, in one binary so that they link once. They use only the public API.

#![allow(clippy::unwrap_used)]

mod advice;
mod dealing;
mod figures;
mod grids;
mod hints;
mod messages;
mod notation;
mod oracle;
mod patterns;
mod reviews;
mod rules;
mod solving;
mod support;
