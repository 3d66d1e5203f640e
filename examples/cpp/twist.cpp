// Compares two slices through the installed library, and shows how bad input arrives.
#include <podsim/podsim.h>

#include <iostream>

int main() {
  try {
    std::cout << podsim::ask({"compare", "4x4x8", "4x4x8_twisted"}).output;
    podsim::ask({"topology", "4x4x4_twisted", "--json"});
  } catch (const podsim::InputError& error) {
    std::cout << "\nRefused: " << error.what() << '\n';
  }
}
