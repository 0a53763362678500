//! The extension module of the `tilefall` Python package. Its users' documentation is in the package's stubs.

mod binding;
mod learning;
