// Prints the keys of the circuit without its first vertex.
#include <bits/stdc++.h>
using namespace std;

int n, keys_tried[1 << 14];

void walk(int vertex) {
    while (keys_tried[vertex] < 2) {
        const int key = keys_tried[vertex]++;
        walk((2 * vertex + key) % (1 << (n - 1)));
        cout << key;
    }
}

int main() {
    cin >> n;
    walk(0);
    cout << '\n';
}
