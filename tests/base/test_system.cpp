#include "core/base/process.h"
#include "tests/support/sandbox.h"

#include <cerrno>

using namespace luthier;
using namespace luthier::test;

class SystemTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFullDiskIsNamedWhoeverReportsIt();
    void aProgramThatCannotStartSaysWhy();
    void aSignalIsToldFromAnExitCode();
    void aDetachedProgramHoldsTheLockThatItWasHanded();
};

void SystemTest::aFullDiskIsNamedWhoeverReportsIt()
{
    const Sandbox box;
    fs::create_directory_symlink("/proc/self", box / "link"); // a disk of its own on every Linux
    const fs::path path = box / "link/new/file";
    const std::string expected = path.string() + ": The disk is full. It is mounted at /proc.";
    VERIFY_CONTAINS(fileError(ENOSPC, path).what(), expected);
    try {
        throw fs::filesystem_error("copy", box / "source", path, std::make_error_code(std::errc::no_space_on_device));
    } catch (...) {
        VERIFY_CONTAINS(currentError().what(), expected);
    }
    VERIFY_CONTAINS(fileError(EROFS, path).what(), "The disk is read-only. It is mounted at /proc.");
}

void SystemTest::aProgramThatCannotStartSaysWhy()
{
    const Sandbox box;
    const fs::path script = box.write("script", "#!/no/such/shell\n");
    fs::permissions(script, fs::perms::owner_all);
    VERIFY_CONTAINS(errorOf([&] { runProcess({{script}}); }), "could not be started");
}

void SystemTest::aSignalIsToldFromAnExitCode()
{
    Process exited({.words = {"sh", "-c", "printf abcdef >&2; exit 137"}, .leadsGroup = true});
    QCOMPARE(exited.wait(), killedCode);
    QVERIFY(!exited.endingSignal());
    QCOMPARE(exited.lastErrors(3), "def");
    Process killed({.words = {"sleep", "60"}, .leadsGroup = true});
    killed.kill();
    QCOMPARE(killed.wait(), killedCode);
    QVERIFY(killed.endingSignal() == 9);
}

void SystemTest::aDetachedProgramHoldsTheLockThatItWasHanded()
{
    const Sandbox box;
    const File onlooker(box / "lock", File::Mode::Append);
    {
        File lock(box / "lock", File::Mode::Append);
        QVERIFY(lock.tryLock());
        launchDetached({"/bin/sh", "-c", "while [ -e lock ]; do sleep 0.05; done; echo ended >&2"}, box / "log", &lock);
    }
    QVERIFY(onlooker.isLockedElsewhere());
    fs::remove(box / "lock");
    QTRY_VERIFY(!onlooker.isLockedElsewhere());
    QCOMPARE(bytesOf(box / "log"), "ended\n");
}

QTEST_GUILESS_MAIN(SystemTest)
#include "test_system.moc"
