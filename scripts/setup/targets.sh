# shellcheck shell=bash
# What links and runs each target. cli/src/matrix/platform.rs uses these tools, and its
# tests check that the two tables agree.

# Arguments: the GNU triple, Debian's name for the architecture, and qemu's.
linux_needs() {
    echo "$1-gcc=gcc-${1//_/-} /usr/$1/lib/crt1.o=libc6-dev-$2-cross qemu-$3=qemu-user"
}

# Prints a foreign target's needs, as install_missing takes them. Fails for an unknown target.
target_needs() {
    case $1 in
    x86_64-unknown-linux-gnu) linux_needs x86_64-linux-gnu amd64 x86_64 ;;
    aarch64-unknown-linux-gnu) linux_needs aarch64-linux-gnu arm64 aarch64 ;;
    i686-unknown-linux-gnu) linux_needs i686-linux-gnu i386 i386 ;;
    i586-unknown-linux-gnu) linux_needs i686-linux-gnu i386 i386 ;;
    armv7-unknown-linux-gnueabihf) linux_needs arm-linux-gnueabihf armhf arm ;;
    riscv64gc-unknown-linux-gnu) linux_needs riscv64-linux-gnu riscv64 riscv64 ;;
    s390x-unknown-linux-gnu) linux_needs s390x-linux-gnu s390x s390x ;;
    wasm32-wasip1) echo node=nodejs ;;
    x86_64-pc-windows-gnu) echo x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64 wine=wine wine=wine64 ;;
    *) return 1 ;;
    esac
}
