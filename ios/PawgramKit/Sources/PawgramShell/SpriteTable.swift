import PawgramCore

/// The least that a view must do to catch up with the core.
public struct SpriteChanges: Equatable {
    public var removed: [UInt32] = []
    public var changed: [Sprite] = []
    /// Every sprite's id from back to front, unless all are still in order.
    public var stacking: [UInt32]?
}

struct SpriteTable {
    private var shown: [UInt32: Sprite] = [:]

    /// A sprite that comes back after a clearing keeps its view, so that nothing flickers.
    mutating func take(_ update: Update) -> SpriteChanges? {
        let leaving = update.clearsSprites ? Array(shown.keys) : update.removedSprites
        let staying = Set(update.changedSprites.map(\.id))
        var changes = SpriteChanges()
        for id in leaving where !staying.contains(id) {
            if shown.removeValue(forKey: id) != nil { changes.removed.append(id) }
        }
        var isRestacked = false
        for sprite in update.changedSprites {
            let before = shown.updateValue(sprite, forKey: sprite.id)
            if before != sprite { changes.changed.append(sprite) }
            if before?.order != sprite.order { isRestacked = true }
        }
        if isRestacked {
            changes.stacking = shown.values.sorted { ($0.order, $0.id) < ($1.order, $1.id) }.map(\.id)
        }
        return changes == SpriteChanges() ? nil : changes
    }
}
