//! The languages, and their messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

use crate::particle;

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`, if we have it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    /// All the language's messages, as Fluent source.
    pub const fn source(self) -> &'static str {
        match self {
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::Korean => include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
        }
    }

    /// Formats a message that has no variables, by an id that is known only at run time.
    pub fn look_up(self, id: &str) -> Option<String> {
        self.bundle().has_message(id).then(|| self.format(id, []))
    }

    /// Use [`say!`](crate::say), which checks the id and the variables.
    #[doc(hidden)]
    pub fn format<const N: usize>(self, id: &str, values: [(&str, FluentValue); N]) -> String {
        self.format_with(id, &values.into_iter().collect())
    }

    fn format_with(self, id: &str, values: &fluent_bundle::FluentArgs) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?}, {id}: {errors:?}");
        text.map_or_else(|| id.into(), Into::into)
    }

    /// The language's messages. They are parsed on first use, so that a run that shows no message
    /// does not pay for them.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
            // By default Fluent wraps each variable in Unicode isolation marks. Only right-to-left
            // scripts need them, and a terminal would show them.
            bundle.set_use_isolating(false);
            _ = bundle.add_function("PARTICLE", particle::fluent_function);
            // A test proves that the source has no errors.
            let resource = FluentResource::try_new(self.source().into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            bundle
        })
    }
}
