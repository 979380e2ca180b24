#include "compute/workbench/emulator/flow_graph.h"

#include <algorithm>
#include <climits>

namespace warpscope::emulator {

void FlowGraph::addNewEdge(std::uint16_t from, std::uint16_t to) {
    m_nodes.resize(std::max<std::size_t>(m_nodes.size(), std::max(from, to) + 1));
    Node& node = m_nodes[from];
    node.lastSuccessor = to;
    if (std::ranges::find(node.successors, to) == node.successors.end()) {
        node.successors.push_back(to);
        m_isOrdered = false;
    }
}

void FlowGraph::order() {
    if (m_isOrdered)
        return;
    for (Node& node : m_nodes)
        node.visitNumber = 0;
    m_visits = 0;
    m_nextPosition = INT_MAX - 1;
    visit(0);
    m_isOrdered = true;
}

// Bourdoncle's weak topological order: a topological order in which each loop's body is contiguous. Positions
// are given from the last to the first. Returns the earliest visit that can be reached from `site`.
int FlowGraph::visit(std::uint16_t site) {
    Node& node = m_nodes[site];
    m_stack.push_back(site);
    int head = node.visitNumber = ++m_visits;
    bool isInLoop = false;
    for (const std::uint16_t next : node.successors) {
        const int reached = m_nodes[next].visitNumber == 0 ? visit(next) : m_nodes[next].visitNumber;
        isInLoop |= reached <= head;
        head = std::min(head, reached);
    }
    if (head != node.visitNumber)
        return head;
    node.visitNumber = INT_MAX;
    for (; m_stack.back() != site; m_stack.pop_back())
        m_nodes[m_stack.back()].visitNumber = 0;
    m_stack.pop_back();
    if (isInLoop) {
        node.loopEnd = m_nextPosition--;
        for (const std::uint16_t next : node.successors) {
            if (m_nodes[next].visitNumber == 0)
                visit(next);
        }
    }
    node.position = m_nextPosition--;
    return head;
}

} // namespace warpscope::emulator
