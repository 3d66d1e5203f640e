#include "base/files/table_reader.h"

#include <array>

#include "support/testing.h"

namespace podsim::testing {
namespace {

// The rows as "src>dst:path;".
Result<std::string> read_rows(std::string_view text) {
  static constexpr std::array kColumns{Column{"src"}, Column{"dst"}, Column{"path", false, true}};
  const Scratch scratch;
  PODSIM_ASSIGN(LineReader lines, LineReader::open(scratch.write("t.csv", text)));
  PODSIM_ASSIGN(TableReader table, TableReader::open(std::move(lines), kColumns));
  std::string rows;
  PODSIM_TRY(table.for_each_row([&](const TableRow& row) -> Status {
    PODSIM_ASSIGN(const auto src, row.integer(0, 0, 9));
    rows += fmt::format("{}>{}:{};", src, row.text(1), row.text(2));
    return ok();
  }));
  return rows;
}

}  // namespace

TEST_CASE("A table reads the same however it was saved") {
  for (const char* text : {
           "src,dst,path\n0,2,0 1 2\n1,0,1 0\n",
           "\xEF\xBB\xBFSrc;DST;Path\r\n0;2;0 1 2\r\n\r\n;;\r\n1;0;1 0",
           "src\tdst\tpath\r0\t2\t0 1 2\r1\t0\t1 0\r",
           "src  dst  path\n0    2    0 1 2\n1\t0 1 0\n",
           "path src dst\n0 1 2 0 2\n\"1 0\" 1 0\n",
           "Routes from src to dst,,\n\n\"path\", \"dst\", \"src\",\n\"0 1 2\", 2, 0,\n1 0, 0, 1.0,\n",
           "sep=;\nsrc;dst;path;Notes\n0;2;0 1 2;\"a \"\"long\"\"; way\"\n1;0;1 0;\n",
           "# made by hand\nsource,target,path # who talks\n0,2,0 1 2 # far\n\"# skip\",,\nsrc,dst,path\n1,0,1 0\n",
           "src,dst,Remarks,path\n0,2,cable #7,0 1 2\n1,0,,1 0\n",
           ",src,dst,path\n0,0,2,0 1 2\n1,1,0,1 0\n",
           ",Unnamed: 0,index,src,dst,path\n0,0,0,0,2,0 1 2\n1,1,1,1,0,1 0\n",
           "# src,dst,path\n0.000000e+00,2,0 1 2\n1.000000e+00,0,1 0\n",
           "# saved today\n# src, dst, path\n0 2 0 1 2\n1 0 1 0\n",
           "# src dst path\n0;2;0 1 2\n1;0;1 0\n",
           "# dst,src\nsrc,dst,path\n0,2,0 1 2\n1,0,1 0\n",
           "src,dst,note,path\r\n0,2,\"two\r\n\r\n# lines\",0 1 2\r\n1,0,,1 0\r\n",
       }) {
    CAPTURE(text);
    CHECK(must(read_rows(text)) == "0>2:0 1 2;1>0:1 0;");
  }
}

TEST_CASE("A bad table is refused with its line and the cause") {
  check_refused(read_rows("src,dst,note\n0,1,\"open\n1,0,\"shut\"\n"), "t.csv:2: a quote is not closed");
  check_refused(read_rows("src,dst\n1.000,1\n"), "t.csv:2: src is '1.000'");
  check_refused(read_rows("src,dst\n1.5e0,1\n"), "expected a whole number");
  check_refused(read_rows("# src,dst,pth\n0,1,0 1\n"), "did you mean path?");
  check_refused(read_rows(""), "t.csv:1: no header");
  check_refused(read_rows("0,1\n"), "t.csv:1: no header");
  check_refused(read_rows("Title\nsrc,dst,pth\n0,1,0 1\n"), "t.csv:2: unknown column 'pth'; did you mean path?");
  check_refused(read_rows("src,path\n0,0 1\n"), "t.csv:1: the column dst is missing");
  check_refused(read_rows("src,dst,src\n"), "twice");
  check_refused(read_rows("src,dst\r\n\r\n0,1,024\r\n"), "t.csv:3: cell 3");
  check_refused(read_rows("src,dst\n0\n"), "t.csv:2: dst is missing");
  check_refused(read_rows("src,dst\n0,\"1\n"), "t.csv:2: a quote is not closed");
  check_refused(read_rows("src,dst\n#REF!,1\n"), "t.csv:2: src is '#REF!'");
  check_refused(read_rows("src,dst\n0.5,1\n"), "t.csv:2: src is '0.5'");
  check_refused(read_rows(std::string_view("\xFF\xFEs\0r\0", 6)), "not UTF-8");
  check_refused(read_rows("src,dst\n" + std::string(2 << 20, '1')), "t.csv:2: the line is longer than 1 MiB");
}

TEST_CASE("Lines keep their numbers where a CRLF straddles two blocks") {
  const Scratch scratch;
  for (int length = 65'530; length < 65'540; ++length) {
    LineReader lines = must(LineReader::open(scratch.write("long.txt", std::string(length, 'a') + "\r\nb\r\n")));
    REQUIRE((must(lines.next()) && must(lines.next())));
    CHECK(lines.line() == "b");
    CHECK(!must(lines.next()));
  }
}

TEST_CASE("A file past its limit is refused before it is read") {
  const Scratch scratch;
  std::filesystem::resize_file(scratch.write("huge.csv", ""), kMaxFileBytes + 1);
  check_refused(LineReader::open("huge.csv"), "larger than 256 MiB");
}

}  // namespace podsim::testing
