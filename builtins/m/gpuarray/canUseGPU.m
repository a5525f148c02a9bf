function tf = canUseGPU()
  % TF = canUseGPU()
  %
  % Whether GPU arrays live on a GPU. They work either way.
  tf = gpuDeviceCount() > 0;
end
