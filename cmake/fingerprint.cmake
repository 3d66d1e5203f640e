# Writes OUTPUT, a source file with a fingerprint of the files that OUTPUT.inputs lists.
file(READ ${OUTPUT}.inputs paths)
foreach(path IN LISTS paths)
  file(SHA256 ${path} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash ${hashes})
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUTPUT} "#include <string_view>
namespace podsim::sim {
std::string_view model_fingerprint() { return \"${hash}\"; }
}
")
