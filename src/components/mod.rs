//! The User Interface: components that draw the signals of `play` and hand it commands.

pub mod board;
mod camera;
mod cell;
pub mod controls;
pub mod dialog;
pub mod header;
mod keyboard;
mod labels;
pub mod messages;
pub mod mine_selector;
mod pointer;
pub mod result_panel;
pub mod review;
pub mod settings;
pub mod start_screen;
pub mod status_bar;
pub mod widgets;
