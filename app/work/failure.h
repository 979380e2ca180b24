#pragma once

#include "app/files/input_file.h"

namespace warpscope {

/// An exception, as a message for the user.
struct Failure {
    QString message;
    /// The user's data or usage is at fault, not the machine.
    bool isBadInput = false;

    /// Call it inside a catch block.
    static Failure current();

    [[noreturn]] void raise() const {
        isBadInput ? refuse(message) : throw std::runtime_error(message.toStdString());
    }
    int exitStatus() const { return isBadInput ? 2 : 1; }
};

} // namespace warpscope
