//! Many small values that the save keeps as one string, and that are unpacked only when they are wanted.

use std::marker::PhantomData;

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

/// Shows, without unpacking, that the string has not been cut short.
const END: char = '.';

/// It has no names of fields, so a change to `T` is a change of format.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String", bound = "")]
pub struct Bundle<T>(String, PhantomData<T>);

impl<T> Serialize for Bundle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<T> TryFrom<String> for Bundle<T> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.ends_with(END).then_some(Self(text, PhantomData)).ok_or("not a whole bundle")
    }
}

impl<T: Serialize + DeserializeOwned> Bundle<T> {
    pub fn pack(values: &[T]) -> Self {
        let bytes = postcard::to_allocvec(values).expect("a bundle's values are plain data");
        Self(format!("{}{END}", Base64UrlUnpadded::encode_string(&bytes)), PhantomData)
    }

    /// One that has been altered inside may give nothing. Its text stays in the save.
    pub fn unpack(&self) -> Vec<T> {
        let bytes = Base64UrlUnpadded::decode_vec(self.0.trim_end_matches(END)).unwrap_or_default();
        postcard::from_bytes(&bytes).unwrap_or_default()
    }
}
