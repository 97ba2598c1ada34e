#pragma once

#include "widgets/playground/chat.h"

namespace luthier {

// Each chat is a file in chats/ under Luthier's home.

/// Gives it an id if it has none.
void storeChat(Chat &chat);
Chat readChat(const std::string &id);
void deleteChat(const std::string &id);

struct ChatListing {
    std::string id;
    QString title; ///< the start of its first prompt
};

/// The most recently used first.
std::vector<ChatListing> listChats(size_t most);

} // namespace luthier
