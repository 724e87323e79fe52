card-count = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
