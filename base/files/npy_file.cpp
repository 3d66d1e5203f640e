#include "base/files/npy_file.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <ostream>

#include "base/text.h"
#include "base/units.h"

namespace podsim {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";
constexpr size_t kWrittenHeaderBytes = 502;

struct NpyType {
  std::string_view code;
  std::string_view name;
  double (*decode)(std::uint64_t bits);

  int bytes() const { return code[1] - '0'; }
};

template <typename Number, typename Bits>
double number_of(std::uint64_t bits) {
  return static_cast<double>(std::bit_cast<Number>(static_cast<Bits>(bits)));
}

// NumPy has no bfloat16 of its own, and saves that of JAX as two raw bytes.
constexpr std::array kNpyTypes{
    NpyType{"f4", "float32", number_of<float, std::uint32_t>},
    NpyType{"f8", "float64", number_of<double, std::uint64_t>},
    NpyType{"V2", "bfloat16", [](std::uint64_t bits) { return number_of<float, std::uint32_t>(bits << 16); }},
    NpyType{"i1", "int8", number_of<std::int8_t, std::uint8_t>},
    NpyType{"i2", "int16", number_of<std::int16_t, std::uint16_t>},
    NpyType{"i4", "int32", number_of<std::int32_t, std::uint32_t>},
    NpyType{"i8", "int64", number_of<std::int64_t, std::uint64_t>},
    NpyType{"u1", "uint8", number_of<std::uint8_t, std::uint8_t>},
    NpyType{"u2", "uint16", number_of<std::uint16_t, std::uint16_t>},
    NpyType{"u4", "uint32", number_of<std::uint32_t, std::uint32_t>},
    NpyType{"u8", "uint64", number_of<std::uint64_t, std::uint64_t>},
    NpyType{"b1", "bool", number_of<std::uint8_t, std::uint8_t>}};

std::uint64_t bits_in(std::string_view bytes, bool is_big_endian) {
  std::uint64_t bits = 0;
  for (size_t index = 0; index < bytes.size(); ++index)
    bits = bits << 8 | static_cast<std::uint8_t>(bytes[is_big_endian ? index : bytes.size() - 1 - index]);
  return bits;
}

// The header is a Python dictionary. This is what follows a key's colon.
std::string_view after_key(std::string_view header, std::string_view key) {
  const size_t colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trim(header.substr(colon + 1));
}

Result<NumberArray> parse_array(std::string_view bytes) {
  constexpr size_t kMostDimensions = 64;
  if (bytes.starts_with("PK")) return bad_input("this is an archive from numpy.savez; save each array with numpy.save");
  const size_t length_bytes = bytes.size() > 6 && bytes[6] == 1 ? 2 : 4;
  if (!bytes.starts_with(kNpyMagic) || bytes.size() < 8 + length_bytes)
    return bad_input("this is no array from numpy.save; write it with that");
  const std::string_view header = bytes.substr(8 + length_bytes, bits_in(bytes.substr(8, length_bytes), false));
  const std::string_view data = bytes.substr(8 + length_bytes + header.size());
  const std::string_view descr = after_key(header, "descr");
  const auto type = std::find_if(kNpyTypes.begin(), kNpyTypes.end(), [&](const NpyType& one) {
    return descr.size() > 4 && descr.substr(2, 2) == one.code && descr[4] == descr[0];
  });
  if (type == kNpyTypes.end())
    return bad_input("its elements are {}; convert them with astype(np.float32) or astype(np.int32)",
                     quote(descr.substr(0, descr.find(','))));
  NumberArray array{.dtype = std::string(type->name)};
  const std::string_view shape = after_key(header, "shape");
  double count = 1;
  double extent = 1;  // which a size of 0 does not excuse
  for (const std::string_view size : split(shape.substr(shape.empty() ? 0 : 1, shape.find(')') - 1), ',')) {
    if (size.empty()) continue;
    count *= static_cast<double>(array.shape.emplace_back(to_integer(size).value_or(-1)));
    extent *= std::max(1.0, static_cast<double>(array.shape.back()));
    if (array.shape.back() < 0 || extent > 0x1p60 || array.shape.size() > kMostDimensions)
      return bad_input("its header is damaged; save it again");
  }
  if (count * type->bytes() != static_cast<double>(data.size()))
    return bad_input("it holds {} for {:.0f} elements of {}; it is cut short or damaged, so save it again",
                     counted(std::ssize(data), "byte"), count, type->name);
  array.values.resize(data.size() / type->bytes());
  const bool is_by_columns = after_key(header, "fortran_order").starts_with("True");
  for (std::int64_t stored = 0; stored < std::ssize(array.values); ++stored) {
    std::int64_t place = is_by_columns ? 0 : stored;
    for (std::int64_t dim = 0, rest = stored; is_by_columns && dim < count_of(array.shape); rest /= array.shape[dim++])
      place = place * array.shape[dim] + rest % array.shape[dim];
    array.values[place] = type->decode(bits_in(data.substr(stored * type->bytes(), type->bytes()), descr[1] == '>'));
  }
  return array;
}

}  // namespace

Result<NumberArray> parse_npy(const std::string& path, std::string_view bytes) { return at(path, parse_array(bytes)); }

// NumPy writes its keys in another order, so podsim can tell its own files.
OutputKind npy_kind() {
  return {"file of an array",
          fmt::format("{}{:c}{:c}{}{}{{'fortran_order': False, ", kNpyMagic, 1, 0,
                      static_cast<char>(kWrittenHeaderBytes & 0xFF), static_cast<char>(kWrittenHeaderBytes >> 8))};
}

void write_npy(const NumberArray& array, std::ostream& out) {
  const auto type =
      std::find_if(kNpyTypes.begin(), kNpyTypes.end(), [&](const NpyType& one) { return one.name == array.dtype; });
  PODSIM_CHECK(type != kNpyTypes.end() && type->bytes() <= 4);
  std::string bytes =
      npy_kind().start + fmt::format("'descr': '{}{}', 'shape': ({}{}), }}", type->bytes() == 1 ? '|' : '<', type->code,
                                     fmt::join(array.shape, ", "), array.shape.size() == 1 ? "," : "");
  bytes.resize(9 + kWrittenHeaderBytes, ' ');
  bytes += '\n';
  for (const double value : array.values) {
    const std::int64_t bits = type->code[0] == 'f' ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                                   : static_cast<std::int64_t>(value);
    for (int byte = 0; byte < type->bytes(); ++byte) bytes += static_cast<char>(bits >> (8 * byte));
  }
  out << bytes;
}

}  // namespace podsim
