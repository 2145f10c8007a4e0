//! The fonts that text is set in: the user's own, the built-in one, and those borrowed for characters that
//! both lack, from the host's spare fonts or from the system. The system's fonts are not even listed until one is needed.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crosshunt_core::Setting;
use crosshunt_files::WriteError;
use fontique::{Blob, Collection, CollectionOptions, FamilyId, FontInfoOverride, SourceCache};
use icu_properties::props::{DefaultIgnorableCodePoint, Script};
use icu_properties::{CodePointMapData, CodePointSetData, PropertyNamesLong, PropertyNamesShort};
use parley::{FontContext, FontFamily, FontFamilyName};
use skrifa::MetadataProvider;

// The names that these two are registered under, which no family of the system has.
const OWN: &str = "crosshunt-own";
const BUILT_IN: &str = "crosshunt-built-in";
/// A missing character of these borrows a font for itself alone, and not for its whole script.
const SCRIPTS_OF_BUILT_IN: [Script; 5] =
    [Script::Latin, Script::Greek, Script::Cyrillic, Script::Common, Script::Inherited];

pub(crate) struct Fonts {
    pub(crate) context: FontContext,
    pub(crate) language: Option<fontique::Language>,
    /// The names that the spare fonts are registered under.
    spares: Vec<String>,
    /// The names of the families that were borrowed, each with the script of the character that it came for.
    borrowed: Vec<(String, Script)>,
    looked_for: HashSet<char>,
    missing: BTreeSet<char>,
}

impl Fonts {
    pub(crate) fn new(
        own: Option<&[u8]>,
        spare: &[Arc<Vec<u8>>],
        language: Option<crosshunt_files::Language>,
    ) -> Result<Self, WriteError> {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut register = |font: Blob<u8>, name: &str| {
            let named = FontInfoOverride { family_name: Some(name), ..FontInfoOverride::default() };
            !collection.register_fonts(font, Some(named)).is_empty()
        };
        for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
            register(Blob::new(Arc::new(font)), BUILT_IN);
        }
        if own.is_some_and(|own| !register(own.to_vec().into(), OWN)) {
            return Err(WriteError::new("the font is not a TrueType or OpenType file"));
        }
        let spares: Vec<_> = (0..spare.len()).map(|index| format!("crosshunt-spare-{index}")).collect();
        for (font, name) in spare.iter().zip(&spares) {
            register(Blob::new(font.clone()), name);
        }
        Ok(Self {
            context: FontContext { collection, source_cache: SourceCache::default() },
            language: language.and_then(|language| fontique::Language::parse(&language.to_string()).ok()),
            spares,
            borrowed: Vec::new(),
            looked_for: HashSet::new(),
            missing: BTreeSet::new(),
        })
    }

    /// Borrows fonts for whatever the others lack in this text. Returns the first character that none has.
    pub(crate) fn cover(&mut self, text: &str) -> Option<char> {
        let mut new: Vec<char> = text.chars().filter(|&c| is_drawn(c) && self.looked_for.insert(c)).collect();
        // Chinese characters and signs come last, so that a Japanese or Korean font has them if one is in use.
        new.sort_by_key(|&c| (script_of(c) == Script::Common, script_of(c) == Script::Han));
        for c in new {
            if self.first_with(self.names(false), c).is_some() {
                continue;
            }
            match self.first_with(self.spares.clone(), c).or_else(|| self.system_family_with(c)) {
                Some(name) => self.borrowed.push((name, script_of(c))),
                None => _ = self.missing.insert(c),
            }
        }
        text.chars().find(|c| self.missing.contains(c))
    }

    /// The characters so far that no font has.
    pub(crate) fn missing(&self) -> impl Iterator<Item = char> {
        self.missing.iter().copied()
    }

    fn first_with(&mut self, names: Vec<String>, c: char) -> Option<String> {
        names.into_iter().find(|name| {
            self.context.collection.family_id(name).is_some_and(|family| self.family_has(family, c))
        })
    }

    /// Whether a character's script is better all in a borrowed font, so that its letters match and join.
    pub(crate) fn prefers_borrowed(&self, c: char) -> bool {
        self.borrowed
            .iter()
            .any(|(_, script)| !SCRIPTS_OF_BUILT_IN.contains(script) && *script == script_of(c))
    }

    /// The families in the order in which each character tries them.
    pub(crate) fn families(&self, prefers_borrowed: bool) -> FontFamily<'static> {
        let names = self.names(prefers_borrowed).into_iter();
        FontFamily::List(names.map(|name| FontFamilyName::Named(name.into())).collect())
    }

    fn names(&self, prefers_borrowed: bool) -> Vec<String> {
        let mut names = vec![OWN.to_owned()];
        names.extend(self.borrowed.iter().map(|(name, _)| name.clone()));
        names.insert(if prefers_borrowed { names.len() } else { 1 }, BUILT_IN.to_owned());
        names
    }

    /// Noto's plain family for the script, or else the system's choice for it and the language, or else any that
    /// will do. Debian's own choice for Thai prints tone marks on top of vowels.
    fn system_family_with(&mut self, c: char) -> Option<String> {
        let collection = &mut self.context.collection;
        collection.load_system_fonts();
        let tag = PropertyNamesShort::<Script>::new().get(script_of(c))?;
        let key = fontique::FallbackKey::new(fontique::Script::parse(tag).ok()?, self.language.as_ref());
        let noto =
            format!("Noto Sans {}", PropertyNamesLong::<Script>::new().get(script_of(c))?.replace('_', " "));
        let mut families = Vec::from_iter(collection.family_id(&noto));
        families.extend(collection.fallback_families(key));
        let mut names: Vec<String> = collection.family_names().map(str::to_owned).collect();
        names.sort_by_cached_key(|name| (!name.contains("Sans"), name.clone()));
        families.extend(names.iter().filter_map(|name| collection.family_id(name)));

        let family = families.into_iter().find(|&family| self.family_has(family, c))?;
        self.context.collection.family_name(family).map(str::to_owned)
    }

    /// A font of coloured pictures does not count, since only outlines are drawn.
    fn family_has(&mut self, family: FamilyId, c: char) -> bool {
        let FontContext { collection, source_cache } = &mut self.context;
        let mut look = || {
            let info = collection.family(family)?.default_font()?.clone();
            let bytes = info.load(Some(source_cache))?;
            let font = skrifa::FontRef::from_index(bytes.data(), info.index()).ok()?;
            let glyph = font.charmap().map(c).filter(|glyph| glyph.to_u32() != 0)?;
            Some(font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none())
        };
        look().unwrap_or(false)
    }
}

/// Joiners, marks of direction and the like need no glyph.
fn is_drawn(c: char) -> bool {
    !c.is_control() && !c.is_whitespace() && !CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn script_of(c: char) -> Script {
    CodePointMapData::<Script>::new().get(c)
}

pub(crate) fn font_error(cause: impl std::fmt::Display) -> WriteError {
    WriteError::new(cause).advising(Some(Setting::Font.which("gives another")))
}
