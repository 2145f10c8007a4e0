/// The bytes of a new file, and what they could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<String>,
}

impl Written {
    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What was left out or changed.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
