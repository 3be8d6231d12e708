# Model-written.
kind: relative
terms:
  family:
    names: [relative, blood relative, close relative, first degree relative, immediate family, close family, family member,
      relation, family history, familial, hereditary, run in family, ran in family, anyone close to you, anybody close to
      you, someone close to you]
  parents: {names: [folks], parents: family}
  father: {names: [dad, daddy], parents: parents}
  mother: {names: [mom, mum, mommy, mummy], parents: parents}
  siblings: {names: [sibling], parents: family}
  brother: {parents: siblings}
  sister: {parents: siblings}
  children: {names: [kids], parents: family}
  son: {parents: children}
  daughter: {parents: children}
  grandparents: {names: [grand parent], parents: family}
  grandfather: {names: [grandpa, granddad, grandad, grand father], parents: grandparents}
  grandmother: {names: [grandma, granny, nana, grand mother], parents: grandparents}
  grandchildren: {names: [grandchild, grandkid, grandson, granddaughter], parents: family}
  aunt: {names: [auntie, mom sister, mother sister, dad sister, father sister, mum sister], parents: family}
  uncle: {names: [mom brother, mother brother, dad brother, father brother, mum brother], parents: family}
  cousin: {parents: family}
  niece: {parents: family}
  nephew: {parents: family}
  partner: {names: [spouse, significant other]}
  husband: {parents: partner}
  wife: {parents: partner}
  boyfriend: {parents: partner}
  girlfriend: {parents: partner}
