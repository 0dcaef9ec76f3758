//! Gives the case to a program that reads a file instead of standard input.

mod examples;
mod files;
mod homes;
mod names;

pub(crate) use files::InputFiles;
pub(crate) use homes::away_from_home;
pub(crate) use names::{USUAL_NAME, embedded_in_go, embedding_line, embeds_the_input};
