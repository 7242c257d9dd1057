#include "platform/serving.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

namespace shadery::platform {
namespace {

/// A stream that the client made may be one that does not wait by itself.
bool isWorthAnotherTry(int stream, short event) {
    pollfd wanted{.fd = stream, .events = event};
    return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) > 0 || errno == EINTR));
}

} // namespace

void prepareToServe() {
    std::signal(SIGPIPE, SIG_IGN);
#ifdef __GLIBC__
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{32} << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
}

std::string readInput() {
    std::array<char, 16384> buffer{};
    for (;;) {
        if (const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size()); count >= 0)
            return {buffer.data(), static_cast<std::size_t>(count)};
        if (!isWorthAnotherTry(STDIN_FILENO, POLLIN))
            return {};
    }
}

void writeToClient(std::string_view bytes) {
    while (!bytes.empty()) {
        if (const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size()); count >= 0)
            bytes.remove_prefix(count);
        else if (!isWorthAnotherTry(STDOUT_FILENO, POLLOUT))
            return;
    }
}

} // namespace shadery::platform
