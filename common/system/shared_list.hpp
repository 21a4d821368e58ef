#pragma once

#include <atomic>
#include <utility>

namespace slidetb::core {

/// A cache of a few items, which only grows. Threads share it without a lock, so two that race may
/// add equal items.
template <class Item>
class SharedList {
public:
    SharedList() = default;
    SharedList(const SharedList&) = delete;
    SharedList& operator=(const SharedList&) = delete;
    ~SharedList() {
        for (const Node* node = latest_; node != nullptr;) {
            delete std::exchange(node, node->earlier);
        }
    }

    /// Null if there is none.
    template <class Wanted>
    const Item* find(Wanted wanted) const {
        for (const Node* node = latest_; node != nullptr; node = node->earlier) {
            if (wanted(node->item)) return &node->item;
        }
        return nullptr;
    }

    /// Adds what `make` returns.
    template <class Make>
    const Item& add(Make make) const {
        auto* const node = new Node{make(), latest_};
        while (!latest_.compare_exchange_weak(node->earlier, node)) {
        }
        return node->item;
    }

private:
    struct Node {
        Item item;
        const Node* earlier;
    };

    mutable std::atomic<const Node*> latest_ = nullptr;
};

}  // namespace slidetb::core
