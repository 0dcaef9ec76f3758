//! How a program gets its cases.

use std::borrow::Cow;

/// How a program gets its cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interface {
    /// It reads standard input.
    Stdin,
    /// It reads standard input, the file that its first argument names, or a file such as
    /// `input.txt`.
    StdinOrFile {
        /// Those of an input. A file of the user's is taken for an example only if it is a grid of these.
        symbols: Vec<u8>,
    },
    /// It is a function, which a driver calls once for each case. Standard input holds one line of
    /// JSON for each argument.
    Function(Signature),
}

/// How the lines of a saved input end. A program for a puzzle may rely on its author's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineEnds {
    /// With a carriage return, as on Windows.
    pub are_crlf: bool,
    /// The last line has no line break.
    pub lack_the_last: bool,
}

impl LineEnds {
    pub(crate) fn given_to(self, input: &[u8]) -> Cow<'_, [u8]> {
        let input = if self.lack_the_last { input.trim_ascii_end() } else { input };
        if !self.are_crlf {
            return input.into();
        }
        input.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]).into()
    }

    pub(crate) fn caveat(self) -> Option<String> {
        let need = match (self.are_crlf, self.lack_the_last) {
            (false, false) => return None,
            (false, true) => "without the final line break",
            (true, false) => "with Windows line ends",
            (true, true) => "with Windows line ends and no final line break",
        };
        Some(format!("the program needs its input {need}, and was given it so"))
    }
}

/// The function that solves one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// An identifier. It is a method of `Solution`, or in JavaScript a function.
    pub method: String,
    /// In the order of the call.
    pub parameters: Vec<Parameter>,
}

/// The type of one argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// As in `3`.
    Int,
    /// As in `[[0,1],[1,0]]`.
    IntMatrix,
    /// As in `[["1","0"]]`.
    CharMatrix,
    /// As in `["@.a","###"]`.
    Strings,
}
