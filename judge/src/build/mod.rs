//! From a source file to the words that start it. File names go to tools as arguments, never to a
//! shell, and the user's file is only read.

mod c_family;
mod dialects;
mod driver;
mod embedded;
mod java;
mod java_names;
mod messages;
mod other_languages;
mod portable;
mod recipe;
mod search;
mod stand_ins;
mod toolchain;
mod workshop;

pub(crate) use c_family::warnings;
pub(crate) use driver::{Shape, shape};
pub(crate) use java::JAVAC_FLAGS;
pub(crate) use recipe::Recipe;
pub(crate) use search::{find_a_recipe, follow, name_when_built};
pub use toolchain::Toolchain;
pub(crate) use workshop::{Variant, Workshop};
