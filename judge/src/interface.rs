//! How a program gets its cases.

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
