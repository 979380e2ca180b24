#pragma once

#include <cstdint>
#include <vector>

namespace warpscope::emulator {

/// The control flow that the traces have shown, between sites. Site 0 is the entry.
class FlowGraph {
public:
    void addEdge(std::uint16_t from, std::uint16_t to) {
        if (from >= m_nodes.size() || m_nodes[from].lastSuccessor != to)
            addNewEdge(from, to);
    }

    /// Call after adding edges, and before rankOf().
    void order();

    /// Lanes reconverge as early as they can if the lowest rank always runs first. A lane that goes back to
    /// the head of a loop ranks after the loop's body, and before what follows the loop.
    int rankOf(std::uint16_t from, std::uint16_t to) const {
        const Node& target = m_nodes[to];
        return target.position > m_nodes[from].position ? target.position : target.loopEnd;
    }

    const std::vector<std::uint16_t>& successorsOf(std::uint16_t site) const {
        return m_nodes[site].successors;
    }

private:
    struct Node {
        std::vector<std::uint16_t> successors;
        int lastSuccessor = -1;
        int position = 0;
        int loopEnd = 0;
        int visitNumber = 0;
    };

    void addNewEdge(std::uint16_t from, std::uint16_t to);
    int visit(std::uint16_t site);

    std::vector<Node> m_nodes;
    bool m_isOrdered = true;
    std::vector<std::uint16_t> m_stack;
    int m_visits = 0;
    int m_nextPosition = 0;
};

} // namespace warpscope::emulator
