use super::picture::Picture;

/// A screen of native controls. Each control sends its `id` in an [`super::Event`].
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Page {
    /// While it stays the same, so do the scroll position and the text being typed.
    pub id: String,
    pub title: String,
    /// Cropped to cover the window.
    pub backdrop: Option<Picture>,
    /// Beside the title.
    pub emblem: Option<Figure>,
    /// The buttons before and after the title.
    pub leading: Vec<Button>,
    pub trailing: Vec<Button>,
    pub items: Vec<Item>,
    /// Buttons that stay in view below the items.
    pub footer: Vec<Button>,
    pub dialog: Option<Dialog>,
    /// Shown under the items while some are out of view below. It scrolls, and sends nothing.
    pub more_below: Figure,
    /// The widest that the items may be.
    pub content_width: f32,
    /// Whether items that do not fill the height stand in the middle of it.
    pub is_centred: bool,
    pub is_right_to_left: bool,
    pub palette: Palette,
    /// A grown-up's page: a plain ground, and neighbouring rows gathered on one sheet.
    #[uniffi(default = false)]
    pub is_plain: bool,
    /// The ids of the paragraphs that tell what has just happened, which stand out.
    /// The page scrolls to its top when they change.
    #[uniffi(default = [])]
    pub news: Vec<String>,
    /// Those of the `news` that tell of a success, which are tinted with the accent.
    #[uniffi(default = [])]
    pub good_news: Vec<String>,
    /// In the order of the items.
    #[uniffi(default = [])]
    pub pairs: Vec<ItemPair>,
    /// How many of the last items are not shown. They are controls that have moved to a page of their
    /// own, and that programs written for an earlier release still look for here.
    #[uniffi(default = 0)]
    pub hidden_items: u32,
    /// When the page comes back after another that one of its items opened: that item, to have in view again.
    #[uniffi(default = None)]
    pub opens_at: Option<String>,
    /// The field that takes the keyboard when it appears.
    #[uniffi(default = None)]
    pub focused_field: Option<String>,
}

/// The items from `start` up to `middle` stand beside those from there up to `end`, each group
/// `width` wide and both on one baseline. If the second is empty, the first stands in the middle.
#[derive(Clone, Copy, Debug, PartialEq, uniffi::Record)]
pub struct ItemPair {
    pub start: u32,
    pub middle: u32,
    pub end: u32,
    pub width: f32,
}

/// Colours are `0xAARRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Palette {
    /// Text and outlines.
    pub ink: u32,
    /// Behind all text, and for text on `accent`.
    pub paper: u32,
    pub accent: u32,
    /// Behind what is selected.
    pub highlight: u32,
    /// Behind the sheets of a plain page.
    #[uniffi(default = 0)]
    pub ground: u32,
    /// Behind a button that erases.
    #[uniffi(default = 0)]
    pub danger: u32,
}

/// A picture with the size at which it is shown.
#[derive(Clone, Copy, Debug, PartialEq, uniffi::Record)]
pub struct Figure {
    pub picture: Picture,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Button {
    pub id: String,
    pub label: String,
    /// If there is one, it is the whole button, and the label is only for screen readers.
    pub figure: Option<Figure>,
    /// What is written under the figure or, with no figure, in place of the label.
    pub caption: Option<String>,
    pub is_primary: bool,
    pub is_enabled: bool,
    /// It erases something for good.
    #[uniffi(default = false)]
    pub is_destructive: bool,
    /// The caption follows the figure on one line, to save height.
    #[uniffi(default = false)]
    pub is_caption_beside: bool,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Tile {
    pub id: String,
    pub figure: Figure,
    pub label: String,
    /// What is written under the picture, if anything.
    pub caption: Option<String>,
    /// `None` for a tile that only does something.
    pub is_selected: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, uniffi::Enum)]
pub enum Item {
    Heading {
        id: String,
        text: String,
    },
    Paragraph {
        id: String,
        text: String,
    },
    Illustration {
        id: String,
        figure: Figure,
        label: String,
    },
    /// One line of `columns` equal places, after the `figure` that says what the tiles are about.
    Tiles {
        id: String,
        figure: Option<Figure>,
        tiles: Vec<Tile>,
        columns: u32,
    },
    /// One line of large tiles, each on a card of its own and as wide as its picture.
    Showcase {
        id: String,
        tiles: Vec<Tile>,
    },
    /// A row of a list.
    Entry {
        id: String,
        figure: Option<Figure>,
        title: String,
        detail: Option<String>,
        is_button: bool,
        buttons: Vec<Button>,
    },
    Toggle {
        id: String,
        figure: Option<Figure>,
        label: String,
        is_on: bool,
    },
    /// `text` is what it holds when it appears. The keyboard's Done key activates `id`.
    Field {
        id: String,
        label: String,
        text: String,
        keyboard: Keyboard,
    },
    /// Side by side, wrapping as needed.
    Buttons {
        id: String,
        buttons: Vec<Button>,
    },
    /// From 0 to 1, or `None` if there is no telling.
    Progress {
        id: String,
        label: String,
        fraction: Option<f32>,
    },
    /// One of several, as a list of radio buttons.
    Choice {
        id: String,
        options: Vec<Alternative>,
    },
    /// A field of several lines.
    TextArea {
        id: String,
        label: String,
        text: String,
    },
    Table {
        id: String,
        table: DataTable,
    },
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Alternative {
    pub id: String,
    pub label: String,
    pub is_selected: bool,
    /// Before the label.
    #[uniffi(default = None)]
    pub figure: Option<Figure>,
    /// Under the label.
    #[uniffi(default = None)]
    pub detail: Option<String>,
}

/// It scrolls both ways, with its first row and first column held in place.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct DataTable {
    /// All of one length.
    pub rows: Vec<Vec<DataCell>>,
    pub first_column_width: f32,
    pub column_width: f32,
    pub row_height: f32,
    /// Of the part that is in view.
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct DataCell {
    pub id: String,
    /// Before the text.
    pub figure: Option<Figure>,
    pub text: String,
    /// For screen readers.
    pub label: String,
    pub is_button: bool,
    pub is_highlighted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Keyboard {
    Text,
    Digits,
    Address,
    /// Digits that are not shown.
    Secret,
}

/// Dismissing it sends [`super::Event::Back`].
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Dialog {
    pub figure: Figure,
    pub text: String,
    pub buttons: Vec<Button>,
}
