# Run with -P. Copies into the bundle APP every library that its programs need and macOS lacks,
# and points the programs at the copies.
cmake_minimum_required(VERSION 3.22)
include(BundleUtilities)
set(BU_CHMOD_BUNDLE_ITEMS ON) # Homebrew's libraries are read-only, and so would their copies be.
fixup_bundle(${APP} "" ${LIBRARY_FOLDER})
