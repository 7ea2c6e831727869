//! Reads the server's replies: a status and a text in; the answer, or whether to try again, out.

use minesweeper_protocol::{games::MoveReply, problem::Problem};
use minesweeper_text::Text;
use serde::de::DeserializeOwned;

/// Why a request has no answer.
#[derive(Clone, Debug)]
pub enum Fault {
    /// No reply, or one that says to try again. It holds the server's words, if there were any.
    Unreachable(Option<Text>),
    Refused(Problem),
}

/// Reads an HTTP reply's status and text, if one came. A 204, which has no text, reads as `()`.
pub fn read_reply<T: DeserializeOwned>(reply: Option<(u16, String)>) -> Result<T, Fault> {
    let (status, text) = reply.ok_or(Fault::Unreachable(None))?;
    if (200..300).contains(&status) {
        let json = if status == 204 { "null" } else { &text };
        return serde_json::from_str(json).map_err(|_| Fault::Unreachable(None));
    }
    Err(fault(&text, |_| (400..500).contains(&status) && status != 429))
}

/// Reads a message from a game's socket.
pub fn read_message(text: &str) -> Result<MoveReply, Fault> {
    let is_final = |problem: &Problem| !matches!(&*problem.error, "unavailable" | "rate_limited");
    serde_json::from_str(text).map_err(|_| fault(text, is_final))
}

fn fault(text: &str, is_final: impl Fn(&Problem) -> bool) -> Fault {
    match serde_json::from_str(text).ok() {
        Some(problem) if is_final(&problem) => Fault::Refused(problem),
        problem => Fault::Unreachable(problem.map(|problem| Text::verbatim(problem.message))),
    }
}
