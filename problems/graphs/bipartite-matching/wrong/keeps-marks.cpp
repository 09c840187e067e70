// Wrong: Kuhn's algorithm that never clears its marks, so each left vertex can move only once.
#include <vector>

#include "fast_io.hpp"

std::vector<int> graph[100'000];
std::vector<int> owner;
bool moved[100'000];

bool place(int left) {
    for (const int right : graph[left]) {
        if (const int rival = owner[right]; rival != -1) {
            if (rival == left || moved[rival]) continue;
            moved[rival] = true;
            if (!place(rival)) continue;
        }
        owner[right] = left;
        return true;
    }
    return false;
}

int main() {
    rt::FastReader in;
    const int left_count = in.read();
    owner.assign(in.read(), -1);
    for (int edges = in.read(), left; edges > 0; --edges) {
        in >> left;
        graph[left].push_back(in.read());
    }
    int size = 0;
    for (int left = 0; left < left_count; ++left) size += place(left);
    rt::FastWriter out;
    out.line(size);
    for (std::size_t right = 0; right < owner.size(); ++right) {
        if (owner[right] != -1) out.line(owner[right], right);
    }
}
