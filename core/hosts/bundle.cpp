#include "core/hosts/bundle.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/process.h"
#include "core/base/quoting.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/checksum/checksum.h"

#include <map>
#include <regex>
#include <set>

namespace luthier {

namespace {

using Contents = std::map<fs::path, fs::path>; ///< by name in the archive

std::string shortSum(const std::string &text)
{
    return Checksum().add(text).finish().substr(0, 12);
}

void run(const Launch &launch, const StopCheck &stopRequested)
{
    if (const ProcessResult result = runProcess(launch, {}, stopRequested); result.code != 0)
        throw failure(tr("The engine could not be packed: %1", result.errors), launch.words[0],
                      tr("Check the free space and the network."));
}

/// It also has each library's other names, and the kernels that MKL loads when it has seen the processor.
Contents loadedLibraries()
{
    static const std::regex found(R"(=> (/.*) \(0x)");
    static const std::regex systemOwn(R"((lib(c|m|dl|rt|pthread|util|resolv|cuda)\.so|libnvidia-|ld-linux).*)");
    static const std::regex kernel(R"(libmkl_(vml_)?(def|mc3|avx2|avx512|cmpt)\.so.*)");
    const std::string listing = runProcess({{cliProgram()}, {{"LD_TRACE_LOADED_OBJECTS", "1"}}}).output;
    std::set<fs::path> files;
    std::set<fs::path> folders;
    for (std::sregex_iterator match(listing.begin(), listing.end(), found), end; match != end; ++match) {
        if (const fs::path path = match->str(1); !std::regex_match(path.filename().string(), systemOwn)) {
            files.insert(fs::canonical(path));
            folders.insert(fs::canonical(path.parent_path()));
        }
    }
    Contents contents;
    for (const fs::path &folder : folders) {
        for (const fs::directory_entry &entry : fs::directory_iterator(folder)) {
            std::error_code dangling;
            if (files.contains(fs::canonical(entry, dangling))
                || std::regex_match(entry.path().filename().string(), kernel))
                contents[entry.path().filename()] = entry;
        }
    }
    return contents;
}

Contents programFiles(const Contents &libraries)
{
    Contents contents{{"bin/luthier-cli", cliProgram()}};
    for (const char *folder : {"host", "modules"}) {
        std::error_code absent;
        for (const fs::directory_entry &entry : fs::directory_iterator(resourceFolder() / folder, absent)) {
            if (entry.is_regular_file())
                contents["share/luthier" / entry.path().lexically_relative(resourceFolder())] = entry;
        }
    }
    if (const auto curl = libraries.find("libcurl.so.4");
        curl != libraries.end() && fs::exists(curl->second.parent_path() / "../ssl/cacert.pem"))
        contents["share/luthier/cacert.pem"] = curl->second.parent_path() / "../ssl/cacert.pem";
    return contents;
}

Contents cudaLibraries(const fs::path &prefix, const std::string &cuda, const Watcher &watcher)
{
    const auto installer = findProgram("micromamba") ? findProgram("micromamba")
                           : findProgram("mamba")    ? findProgram("mamba")
                                                     : findProgram("conda");
    if (!installer)
        throw failure(tr("Getting LibTorch for CUDA needs micromamba or conda on this computer."), {},
                      tr("Install one, or give the host a LibTorch folder."));
    watcher.report(0, tr("Downloading LibTorch for CUDA, which is some gigabytes"));
    fs::remove_all(prefix);
    run({{*installer, "create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel",
          "conda-forge", tr("%1.*=cuda*", LUTHIER_LIBTORCH)},
         {{"CONDA_OVERRIDE_CUDA", cuda}}},
        watcher.stopRequested);
    Contents contents;
    for (const fs::directory_entry &entry : fs::directory_iterator(prefix / "lib")) {
        if (const std::string name = entry.path().filename();
            entry.is_regular_file() && contains(name, ".so") && !name.starts_with("libcuda.so"))
            contents[name] = entry;
    }
    return contents;
}

Bundle::Archive archiveOf(const std::string &id, const std::function<Contents(const fs::path &scratch)> &gather,
                          const Watcher &watcher)
{
    return {id, [=] {
                const fs::path folder = dataHome() / "bundles";
                fs::path file = folder / (id + ".tar.gz");
                fs::create_directories(folder);
                File lock(folder / "lock", File::Mode::Append);
                lock.lock(watcher.stopRequested);
                if (fs::exists(file))
                    return file;
                for (const fs::directory_entry &old : std::vector(begin(fs::directory_iterator(folder)), {})) {
                    if (const std::string name = old.path().filename();
                        name == "scratch" || (!id.starts_with("cuda") && name.starts_with(split(id, "-")[0])))
                        fs::remove_all(old);
                }
                const fs::path links = folder / "scratch/links";
                for (const auto &[name, source] : gather(folder / "scratch/packages")) {
                    fs::create_directories((links / name).parent_path());
                    fs::create_symlink(source, links / name);
                }
                watcher.report(0, tr("Packing the engine"));
                run({{"tar", "-chf", folder / "scratch/archive", "-I", "gzip -1", "--owner=0", "--group=0", "-C", links,
                      "."}},
                    watcher.stopRequested);
                commitRename(folder / "scratch/archive", file);
                fs::remove_all(folder / "scratch");
                return file;
            }};
}

/// This installation's own two archives.
struct Own {
    Contents libraries = loadedLibraries();
    Contents program = programFiles(libraries);
    std::string librariesId;
    std::string programId;

    Own()
    {
        std::string facts;
        for (const auto &[name, file] : libraries)
            facts += tr("%1 %2 %3\n", name, fs::file_size(file), fs::last_write_time(file).time_since_epoch().count());
        librariesId = "libraries-" + shortSum(facts);
        for (const auto &[name, file] : program)
            facts += name.string() + Checksum().addFile(file).finish();
        programId = "program-" + shortSum(facts);
    }
};

const Own &own()
{
    static const Own files;
    return files;
}

} // namespace

Bundle::Bundle(std::string libtorch, const std::string &cuda, const Watcher &watcher)
    : m_libtorch(std::move(libtorch))
    , m_archives{archiveOf(
                     own().programId, [](const fs::path &) { return own().program; }, watcher),
                 archiveOf(own().librariesId, [](const fs::path &) { return own().libraries; }, watcher)}
{
    if (m_libtorch.empty() && !cuda.empty()) {
        m_archives.push_back(archiveOf(
            "cuda-" + shortSum(LUTHIER_LIBTORCH + cuda),
            [=](const fs::path &scratch) { return cudaLibraries(scratch, cuda, watcher); }, watcher));
        m_libtorch = "../" + m_archives.back().id;
    }
}

std::string Bundle::id() const
{
    return own().programId + '-' + shortSum(m_libtorch).substr(0, 4);
}

bool Bundle::isCurrent(const std::string &id)
{
    return id.starts_with(own().programId);
}

std::string Bundle::installScript() const
{
    // A folder gets its name only when it is whole, and two machines that share it may both be at work.
    std::string script = "set -e; place() { mv -T \"new.$$\" \"$1\" || [ -d \"$1\" ]; rm -rf \"new.$$\"; }; ";
    for (const Archive &archive : m_archives)
        script += tr("[ -d %1 ] || { mkdir -p new.$$; tar -xzf %1.tar.gz -C new.$$; place %1; rm -f %1.tar.gz; }; ",
                     archive.id);
    return script
           + tr("[ -d %1 ] || { cp -R %2 new.$$; ln -s ../%3 new.$$/lib; %4 place %1; }", id(), own().programId,
                own().librariesId, m_libtorch.empty() ? "" : tr("ln -s %1 new.$$/torch;", shellQuoted(m_libtorch)));
}

} // namespace luthier
