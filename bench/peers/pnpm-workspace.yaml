# A workspace of its own, so that the normal install skips it.
packages: []
# bcrypt comes built, and Vendure needs re2 only with SQLite.
allowBuilds:
  "@apollo/protobufjs": false
  bcrypt: false
  re2: false
