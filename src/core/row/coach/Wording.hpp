#pragma once

#include <initializer_list>
#include <string>

// What all of the coach's texts share.
namespace gemline {

/// "62%", of a chance from 0 to 1. Only a certainty is 0% or 100%: what would round to those is
/// "<1%" or ">99%".
std::string asPercent(double chance);

/// Whole sentences, one after another. Empty ones are left out.
std::string paragraphOf(std::initializer_list<std::string> sentences);

} // namespace gemline
