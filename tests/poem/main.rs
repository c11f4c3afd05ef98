//! The poem library, through its public interface and its command-line options.

mod answers;
mod banning;
mod changing;
mod documents;
mod fitting;
mod fuzzing;
mod lexicon;
mod marking;
mod resuming;
mod screening;
mod seeds;
mod sentences;
mod sets;
mod support;
mod templates;
mod word_lists;
