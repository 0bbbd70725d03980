# Run with -P. Copies into the bundle APP every library that its programs need and macOS lacks,
# and points the programs at the copies.
include(BundleUtilities)
fixup_bundle(${APP} "" ${LIBRARY_FOLDER})
