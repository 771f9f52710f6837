struct Record { uint value; };
RWStructuredBuffer<uint> buffer;

#define THREAD [Shader("node")] [NodeLaunch("thread")]
#define COALESCING [Shader("node")] [NodeLaunch("coalescing")] [NumThreads(4, 1, 1)]
#define BROADCASTING [Shader("node")] [NodeDispatchGrid(2, 1, 1)] [NumThreads(4, 1, 1)]
