// Too slow: parent pointers with neither union by size nor path compression. O(NQ).
#include <cstdio>

int parent[200'001];  // vertices count from 1 here, and 0 marks a root

int root(int vertex) {
    while (parent[vertex] != 0) vertex = parent[vertex];
    return vertex;
}

int main() {
    if (std::scanf("%*d %*d") == EOF) return 1;
    for (int type, u, v; std::scanf("%d %d %d", &type, &u, &v) == 3;) {
        const int one = root(u + 1);
        const int other = root(v + 1);
        if (type == 0 && one != other) parent[one] = other;
        if (type == 1) std::puts(one == other ? "1" : "0");
    }
}
