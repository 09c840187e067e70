// De Bruijn Sequence: an Eulerian circuit on the strings of n - 1 bits. O(2^n).
#include <bits/stdc++.h>
using namespace std;

int vertices, keys_tried[1 << 14];
string text;  // built from its end

void walk(int vertex) {
    while (keys_tried[vertex] < 2) {
        const int key = keys_tried[vertex]++;
        walk((2 * vertex + key) % vertices);
        text += "01"[key];
    }
}

int main() {
    int n;
    cin >> n;
    vertices = 1 << (n - 1);
    walk(0);
    reverse(text.begin(), text.end());
    cout << string(n - 1, '0') << text << '\n';
}
