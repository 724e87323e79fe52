import PawgramCore

/// The text being typed. A lazy list forgets a field that has scrolled away, so it is kept here.
struct Drafts {
    var texts: [String: String] = [:]
    private var pageId: String?

    mutating func keepThose(on screen: Screen) {
        let page = screen.page
        let items = page?.id == pageId ? page?.items ?? [] : []
        texts = texts.filter { draft in items.contains { $0.id == draft.key } }
        pageId = page?.id
    }
}
